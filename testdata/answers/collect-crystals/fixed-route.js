// want: A fixed route fits only one
for (const letter of "ddssaaww") move(letter);
