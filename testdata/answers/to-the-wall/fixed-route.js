// want: A fixed route fits only one
for (let i = 0; i < 5; i++) moveForward();
