refusal-no-more-maps = This server has no room for another map.
refusal-book-too-long = That is more text than a book can hold.
refusal-book-title = A title needs 1 to 32 characters. Your text is saved, but the book is not signed.
refusal-box-too-heavy = This box cannot hold any more writing - take a book out first.
map-unreadable = Map #{ $id } could not be read from the save, so it stays blank.
