refusal-no-more-maps = This server has no room for another map.
refusal-book-too-long = That is more text than a book can hold.
refusal-book-title = A title needs 1 to 32 characters. Your text is saved, but the book is not signed.
