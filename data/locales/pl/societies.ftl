society-none = Nie należysz do society. Użyj /society aby zobaczyć, jak je założyć albo do niego dołączyć.
society-intro = Society to gildia ze wspólną wyspą (limit członków: { $limit }). Nie należysz do żadnego.
society-how-to-found = Z rangą VIP możesz je założyć: /society create <nazwa>.
society-how-to-join = Aby dołączyć, poproś lidera albo oficera o zaproszenie. Zobacz /society list.
society-needs-vip = Założenie society wymaga rangi VIP.
society-already-in = Należysz już do society.
society-bad-name = Nazwa ma od { $min } do { $max } znaków: litery (także polskie) i cyfry, a między słowami jedną spację, - albo _.
society-name-taken = Nazwa { $name } jest zajęta.
society-name-unchecked = Nie udało się sprawdzić, czy nazwa { $name } jest wolna. Spróbuj ponownie albo wybierz inną.
society-founded = Założono society { $name }! Jego wyspa właśnie powstaje.
society-thawed = Society nie jest już zamrożone.
society-island-unfinished = Wyspa society jest w przygotowaniu. Spróbuj ponownie za chwilę.
society-island-moving = Przenoszę cię na wyspę society...
society-menu-island = Wyspa society
society-has-no-trust = Na wyspę society wchodzą tylko członkowie, więc nie ma tu zaufanych. Użyj /society invite albo /society kick.
society-has-no-bans = Na wyspę society wchodzą tylko członkowie, więc nie ma tu banów. Użyj /society kick.
society-has-no-delete = To wyspa society, którą usuwa tylko /society disband. Aby usunąć własną, najpierw przenieś się gdzie indziej.

society-unknown = Nie ma society o nazwie { $name }.
society-info = Society { $team }, założone { $day }
society-info-size = Członkowie: { $count }/{ $limit }, w grze: { $online }
society-info-rank = { $role }: { $names }
society-list = Society: { $count } (strona { $page } z { $pages })
society-list-empty = Nie ma jeszcze żadnego society.
society-list-entry =
    { $state ->
        [frozen] { $team } - lider { $owner }, { $count }/{ $limit }, zamrożone
       *[active] { $team } - lider { $owner }, { $count }/{ $limit }
    }

rank-done =
    { $rank ->
        [vip] Gracz { $name } ma teraz rangę VIP.
       *[default] Gracz { $name } ma teraz zwykłą rangę.
    }
rank-yours =
    { $rank ->
        [vip] Masz teraz rangę VIP.
       *[default] Nie masz już rangi VIP.
    }
rank-unchanged = Gracz { $name } ma już tę rangę.
rank-unreadable = Nie udało się odczytać konta gracza { $name }, więc nic się nie zmieniło. Przyczyna jest w logu.

help-society = Otwiera menu twojego society.
help-society-create = Zakłada society. Wymaga rangi VIP.
help-society-island = Przenosi na wyspę society.
help-society-info = Pokazuje dane society.
help-society-list = Pokazuje listę society.
help-society-invite = Zaprasza gracza do society.
help-society-accept = Przyjmuje zaproszenie od gracza albo pokazuje listę zaproszeń.
help-society-deny = Odrzuca zaproszenie od gracza.
help-society-kick = Usuwa gracza z society.
help-society-leave = Opuszcza society.
help-society-promote = Daje członkowi wyższą rangę.
help-society-demote = Daje członkowi niższą rangę.
help-society-transfer = Przekazuje society innemu członkowi.
help-society-chat = Pisze do society albo przełącza czat society.
help-society-permissions = Zmienia uprawnienia rang.
help-society-disband = Rozwiązuje society i usuwa jego wyspę.
help-society-help = Pokazuje listę komend society.
help-rank = Ustawia rangę serwerową gracza.
