refusal-ender-chest-too-heavy = Twoja skrzynia Endu nie pomieści więcej tekstu - najpierw wyjmij jakąś książkę albo pełną skrzynię.
