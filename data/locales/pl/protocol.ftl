# Dopóki klient nie poda swojego języka, dostaje każdy z tych komunikatów po polsku i po angielsku.

# Jeden wiersz na liście serwerów.
protocol-pick-version = Wybierz w launcherze wersję { $version }
protocol-wrong-version = Ten serwer działa na wersji Minecraft { $version }. W launcherze otwórz Instalacje, dodaj nową z wersją { $version } i uruchom ją.
protocol-bad-name = Nick musi mieć od 1 do 16 liter (od A do Z), cyfr lub podkreśleń.
protocol-unverified = Nie udało się zweryfikować twojego konta. Uruchom ponownie grę i launcher, a potem spróbuj jeszcze raz.
protocol-authentication-down = Serwery uwierzytelniania nie odpowiadają. Spróbuj później.
protocol-login-too-slow = Logowanie trwało zbyt długo.
protocol-timed-out = Przekroczono limit czasu połączenia.
protocol-too-many-packets = Twoja gra wysłała zbyt dużo danych naraz.
protocol-bad-packet = Twoja gra wysłała nieprawidłowe dane: { $reason }.
protocol-internal-error = Podczas obsługi twojego połączenia wystąpił błąd serwera.
protocol-closing = Serwer jest wyłączany.
protocol-too-fast = Wysyłasz wiadomości zbyt szybko, więc ta została pominięta.
protocol-proxy-required = Na ten serwer można wejść tylko przez proxy jego sieci. Użyj adresu sieci.
protocol-proxy-unverified = Podpis proxy jest nieprawidłowy. Powiadom operatora: proxy i ten serwer muszą mieć ten sam sekret przekazywania.
protocol-too-many-connections = Z twojego adresu połączonych jest zbyt wielu graczy.
protocol-not-moved = Proxy nie przeniosło cię na twój serwer. Dołącz ponownie.
