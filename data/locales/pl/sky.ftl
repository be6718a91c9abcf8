refusal-too-much-tnt = Pali się tu już zbyt wiele TNT.

help-time = Zmienia lub pokazuje czas w tym świecie.
help-time-set = Ustawia czas w tym świecie.
help-time-add = Przesuwa czas w tym świecie.
help-time-query = Pokazuje czas w tym świecie.
help-weather = Ustawia pogodę w tym świecie.
help-difficulty = Ustawia lub pokazuje poziom trudności całego serwera.

sky-time-set = Ustawiono czas: dzień { $day }, tick { $tick }.
sky-time-is = Jest dzień { $day }, tick { $tick }.
sky-time-total = Ticki na zegarze tego świata: { $ticks }.
sky-time-age = Wiek tego świata w tickach: { $ticks }.
sky-time-held = W tym świecie pora dnia jest ustawiona na stałe.
sky-weather-clear = Niebo się przejaśnia.
sky-weather-rain = Zaczyna padać.
sky-weather-thunder = Zaczyna się burza.
sky-weather-held = W tym świecie pogoda jest ustawiona na stałe.
sky-no-weather = W tym wymiarze nie ma pogody.
sky-difficulty-is = Poziom trudności: { $name }.
sky-difficulty-set = Poziom trudności całego serwera to teraz: { $name }.
sky-difficulty-unchanged = Poziom trudności to już: { $name }.
sky-difficulty-peaceful = pokojowy
sky-difficulty-easy = łatwy
sky-difficulty-normal = normalny
sky-difficulty-hard = trudny

sky-bed-day = Spać można tylko w nocy lub podczas burzy.
sky-bed-monsters = Nie zaśniesz, gdy w pobliżu są potwory.
sky-bed-occupied = Ktoś już leży w tym łóżku.
sky-bed-too-far = Łóżko jest za daleko.
sky-bed-obstructed = Nad tym łóżkiem nie ma miejsca.
sky-sleepers = Śpiący: { $asleep } z { $players }
sky-sleep-skipping = Sen do rana
sky-sleep-held = W tym świecie sen nie przesuwa czasu
