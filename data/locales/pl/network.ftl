refusal-network-busy = Inny serwer jeszcze nie odpowiedział. Spróbuj za chwilę.
refusal-lobby-is-copy = W tym lobby nie można niczego upuszczać.
network-hop-wait = Przeniesiemy cię za { $seconds } s.
network-hop-failed = Drugi serwer jest teraz niedostępny. Spróbuj za chwilę.
network-draining = Ten serwer zamyka się na czas prac. Przenosimy cię na inny.
kick-bad-ticket = To przeniesienie jest już nieważne. Dołącz do serwera ponownie.
kick-network-unavailable = Twój zapis jest teraz niedostępny. Spróbuj za chwilę.
kick-lease-lost = Ten serwer stracił łączność z pozostałymi. Dołącz ponownie, aby grać dalej.
isadmin-elsewhere = Ta wyspa działa na innym serwerze. Przejdź tam przez /isadmin tp { $id } albo użyj konsoli tamtego serwera.

network-alone = Ten serwer nie należy do sieci.
network-nowhere-to-drain = Żaden inny serwer nie może przyjąć graczy.
network-drain-started = Ten serwer nie przyjmuje nikogo nowego, a jego gracze są przenoszeni na pozostałe.
network-drain-ended = Ten serwer znów przyjmuje graczy.
network-server =
    { $name }{ $which ->
        [this] {" "}(ten serwer)
       *[other] {""}
    }: { $role ->
        [lobby] lobby
       *[islands] wyspy
    }, { $state ->
        [draining] opróżniany
        [silent] nie odpowiada
       *[open] otwarty
    }, graczy: { $players }

help-network = Wypisuje serwery w sieci.
help-network-drain = Przenosi graczy i wyspy z tego serwera na pozostałe, aby można go było zatrzymać.
help-network-resume = Pozwala temu serwerowi znów przyjmować graczy.
