refusal-ender-chest-too-heavy = Your ender chest cannot hold any more writing - take a book or a full box out first.
