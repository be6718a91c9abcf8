type-classic = Classic Island
type-classic-description = an island with a tree and a chest
type-desert = Desert Island
type-desert-description = a desert island with cacti
type-jungle = Jungle Island
type-jungle-description = a tropical island with lush plants
