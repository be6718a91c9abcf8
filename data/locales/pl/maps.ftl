refusal-no-more-maps = Na tym serwerze nie ma już miejsca na kolejną mapę.
refusal-book-too-long = Tyle tekstu nie zmieści się w książce.
refusal-book-title = Tytuł musi mieć od 1 do 32 znaków. Tekst został zapisany, ale książka nie jest podpisana.
refusal-box-too-heavy = Ta skrzynia nie pomieści więcej tekstu - najpierw wyjmij jakąś książkę.
map-unreadable = Nie udało się odczytać mapy #{ $id } z zapisu, więc pozostaje pusta.
