// want: Line 2: moveObjectTo is not allowed in this exercise
for (const [x, y] of firePositions()) moveObjectTo(x, y);
