help-isadmin = Zarządza wyspami. Wyspę wskazuje nick gracza z jej zespołu, society:<nazwa> (+ zamiast spacji) albo jej id.
help-isadmin-tp = Przenosi na dowolną wyspę. Jej ochrona nadal działa.
help-isadmin-info = Pokazuje wszystkie dane wyspy, a dla uszkodzonej także przyczynę.
help-isadmin-bypass = Włącza lub wyłącza twoje obejście dostępu i ochrony na wyspach graczy.
help-isadmin-delete = Usuwa wyspę, po potwierdzeniu.
help-isadmin-undelete = Przywraca niedawno usuniętą wyspę.
help-isadmin-history = Wypisuje zapisane wersje wyspy.
help-isadmin-restore = Cofa świat wyspy do wybranej wersji, po potwierdzeniu.
argument-island = wyspa
argument-version = wersja

isadmin-yes = tak
isadmin-no = nie
isadmin-unknown-player = Gracz { $name } nigdy tu nie grał.
isadmin-no-island-player = Gracz { $name } nie ma wyspy.
isadmin-no-island-society = Nie ma society o nazwie { $name }.
isadmin-no-island-id = Nie ma wyspy o id { $name }.
isadmin-read-failed = Nie udało się odczytać bazy danych: { $cause }
isadmin-record-damaged = Rekord wyspy { $id } jest uszkodzony i trzeba go naprawić w bazie danych. { $cause }
isadmin-not-ready = Ta wyspa jest { $state }.
isadmin-status-creating = w trakcie tworzenia
isadmin-status-ready = gotowa
isadmin-status-abandoned = porzucona
isadmin-status-deleted = usunięta
isadmin-confirm = Aby potwierdzić, wpisz { $command } w ciągu { $seconds } s.
isadmin-confirm-expired = Żądanie wygasło. Nic się nie zmieniło.
isadmin-confirm-unasked = Nie ma takiego żądania. Najpierw wpisz komendę bez "confirm".

isadmin-teleported = Przenoszę cię na wyspę { $name }.
isadmin-bypass-on = Obejście działa, dopóki go nie wyłączysz albo nie wyjdziesz z gry. Każde wejście z nim na wyspę trafia do logu.
isadmin-bypass-off = Obejście jest wyłączone.
isadmin-bypass-societies = Nigdy nie działa ono na wyspach society.

isadmin-info = { $name }, id { $id }
isadmin-info-owner = Właściciel: { $owner } ({ $id })
isadmin-info-society = Society: { $name }, zamrożone: { $frozen }
isadmin-info-state = Stan: { $state }, założona { $time }
isadmin-info-deleted = Usunięta { $time }, przechowywana do { $until }
isadmin-info-area = Typ: { $type }, obszar: { $size } x { $size }, biom: { $biome }, punkt startowy: { $spawn }
isadmin-info-settings = Dostęp: { $access }, PvP: { $pvp }, eksplozje: { $explosions }, spawn mobów: { $mobs }, czas: { $time }, pogoda: { $weather }
isadmin-info-greeting = Powitanie: { $greeting }
isadmin-info-points = Poziom: { $level }, punkty: { $total } (bloki { $blocks }, zadania { $quests }, zespół { $team }, pomocnicy { $helpers }, blueprinty { $blueprints })
isadmin-info-visits = Odwiedziny: { $visits }, oceny: { $votes }, suma gwiazdek: { $stars }
isadmin-info-members = Członkowie: { $list }
isadmin-info-trusted = Zaufani: { $list }
isadmin-info-whitelist = Biała lista: { $list }
isadmin-info-bans = Zbanowani: { $list }
isadmin-info-permissions = Zmienione uprawnienia: { $list }
isadmin-info-loaded = Świat: { $state ->
   *[open] wczytany
    [closing] w trakcie odkładania
    [frozen] zatrzymany po błędzie
    }, gracze: { $players }, byty: { $entities }
isadmin-info-unloaded = Świat: niewczytany, byty: { $entities }
isadmin-info-damaged = Świat: nie da się go wczytać. { $cause }

isadmin-delete-ask = Usunąć wyspę { $name } gracza { $owner }{ $kind ->
    [society] { " " }i rozwiązać jej society
   *[player] { "" }
    }? Można ją przywrócić przez { $days ->
    [one] jeden dzień
    [other] { $days } dnia
    [few] { $days } dni
   *[many] { $days } dni
    }.
isadmin-deleted = Usunięto wyspę { $name } ({ $id }).
isadmin-deleted-notice = Administrator usunął twoją wyspę { $name }.
isadmin-deleted-entry = Usunięta { $time }: { $name }, id { $id }
isadmin-none-deleted = Nie ma usuniętej wyspy dla: { $name }.
isadmin-several-deleted = Jest kilka usuniętych wysp dla: { $name }. Wskaż jedną przez jej id:
isadmin-undelete-no-world = Ta wyspa nie ma świata, który dałoby się przywrócić.
isadmin-undelete-account = Konto gracza { $owner } jest uszkodzone, więc jego ranga jest nieznana. Przyczyna jest w logu.
isadmin-undelete-name-taken = Nazwa { $name } należy teraz do innego society.
isadmin-undelete-late = Za późno: usunięte wyspy są przechowywane przez { $days ->
    [one] jeden dzień
    [other] { $days } dnia
    [few] { $days } dni
   *[many] { $days } dni
    }.
isadmin-undelete-owner-busy = Gracz { $owner } ma teraz { $kind ->
    [society] inne society i musi je najpierw opuścić albo rozwiązać
   *[player] inną wyspę i musi ją najpierw opuścić albo usunąć
    }.
isadmin-undelete-left-out = Pominięci, bo mają teraz { $kind ->
    [society] inne society
   *[player] inną wyspę
    }: { $names }
isadmin-undeleted = Przywrócono wyspę { $name }.
isadmin-undeleted-notice = Administrator przywrócił twoją wyspę { $name }.

isadmin-history = Wersje wyspy { $name }, od najnowszej:
isadmin-history-empty = Wyspa { $name } nie ma jeszcze żadnej wersji.
isadmin-history-entry = #{ $number } { $time }: { $reason ->
   *[quit] przy wyjściu właściciela
    [later] jakiś czas po wyjściu właściciela
    [unload] przy odkładaniu wyspy
    [restore] przed przywróceniem wersji
    [import] przed importem
    [damaged] przed przywróceniem wersji, gdy nie dało się jej wczytać
    }
isadmin-no-version = Wyspa { $name } nie ma wersji { $number }.
isadmin-version-damaged = Wersji { $number } wyspy { $name } nie da się użyć, nic się nie zmieniło. { $cause }
isadmin-restore-ask = Przywrócić wyspę { $name } gracza { $owner } do wersji { $number }? Cofną się bloki, pojemniki i byty. Obecny stan zostanie najpierw zapisany jako wersja.
isadmin-restore-warning = Przedmioty mogą się zduplikować: gracze zachowają wszystko, co od tamtej pory zabrali z wyspy.
isadmin-restored = Przywrócono wyspę { $name } do wersji { $number }.
isadmin-restored-notice = Administrator przywrócił wcześniejszą wersję tej wyspy.
