kick-server-full = Serwer jest pełny.
kick-logged-in-elsewhere = Zalogowano się z innego miejsca.
kick-server-stopping = Serwer jest wyłączany. Twoja wyspa jest zapisywana.
kick-unreadable-save = Nie udało się odczytać twoich danych; pozostały nietknięte. Zgłoś to administracji.
kick-internal-error = Na serwerze wystąpił błąd. Twoje przedmioty są zapisane, możesz wejść ponownie.
saving-paused = Zapis się opóźnia, więc gra jest wstrzymana do czasu jego zakończenia.
saving-resumed = Zapis znów działa, gra toczy się dalej.
