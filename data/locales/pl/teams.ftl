team-minutes = { $minutes ->
    [one] { $minutes } minutę
    [few] { $minutes } minuty
   *[many] { $minutes } minut
    }
team-seconds = { $seconds ->
    [one] { $seconds } sekundę
    [few] { $seconds } sekundy
   *[many] { $seconds } sekund
    }
team-not-yours =
    { $kind ->
       *[player] Nie należysz już do zespołu tej wyspy.
        [society] Nie należysz już do tego society.
    }
team-owner-only =
    { $kind ->
       *[player] Może to zrobić tylko właściciel wyspy.
        [society] Może to zrobić tylko lider society.
    }
team-not-yourself = Nie możesz wskazać samego siebie.
team-unknown-player = Gracz { $name } nigdy nie był na tym serwerze.
team-not-member =
    { $kind ->
       *[player] Gracz { $name } nie należy do zespołu wyspy.
        [society] Gracz { $name } nie należy do society.
    }
team-not-lower = Gracz { $name } nie ma roli niższej od twojej.
team-target-banned = Gracz { $name } jest zbanowany na tej wyspie. Najpierw użyj /island unban { $name }.
team-full =
    { $kind ->
       *[player] Zespół jest pełny (limit: { $limit }).
        [society] Society jest pełne (limit: { $limit }).
    }
team-list-full = Ta lista jest pełna (limit: { $limit }). Najpierw kogoś z niej usuń.
team-confirm = Wpisz { $command } aby potwierdzić.
team-places = Członkowie: { $count }/{ $limit }

invite-sent = Zaproszono gracza { $name }. Zaproszenie wygasa za { $time }.
invite-received =
    { $kind ->
       *[player] { $inviter } zaprasza cię do zespołu wyspy { $team }.
        [society] { $inviter } zaprasza cię do society { $team }.
    }
invite-expires = Zaproszenie wygasa za { $time }!
invite-click-accept = { "[" }Przyjmij] { $command }
invite-click-deny = { "[" }Odrzuć] { $command }
invite-already-member =
    { $kind ->
       *[player] Gracz { $name } już należy do zespołu wyspy.
        [society] Gracz { $name } już należy do society.
    }
invite-already-sent = Gracz { $name } ma już zaproszenie do: { $team }.
invite-too-many = Czeka zbyt wiele zaproszeń. Spróbuj ponownie, gdy część wygaśnie.
invite-list = Twoje zaproszenia:
invite-list-empty = Nie masz żadnych zaproszeń.
invite-list-entry = { $team }, od gracza { $inviter }. Rola: { $role }. Wygasa za { $time }.
invite-none-from = Nie masz zaproszenia od gracza { $name }.
invite-void = Zaproszenie jest nieważne, bo { $inviter } nie ma już prawa zapraszać.
invite-owns =
    { $kind ->
       *[player] Masz własną wyspę. Najpierw ją usuń (/island delete) albo przekaż (/island transfer) i opuść zespół.
        [society] Jesteś liderem society. Najpierw je rozwiąż (/society disband) albo przekaż (/society transfer) i opuść.
    }
invite-belongs =
    { $kind ->
       *[player] Należysz już do zespołu wyspy. Najpierw użyj /island leave.
        [society] Należysz już do society. Najpierw użyj /society leave.
    }
invite-own-unreadable =
    { $kind ->
       *[player] Nie udało się odczytać danych twojej wyspy, więc nie możesz dołączyć do innej. Zgłoś to administratorowi.
        [society] Nie udało się odczytać danych twojego society, więc nie możesz dołączyć do innego. Zgłoś to administratorowi.
    }
invite-accepted =
    { $kind ->
       *[player] Dołączasz do zespołu wyspy { $team }. Twoja rola: { $role }.
        [society] Dołączasz do society { $team }. Twoja ranga: { $role }.
    }
invite-accepted-hint = Użyj { $command } aby przenieść się na wyspę.
invite-denied = Odrzucono zaproszenie od gracza { $inviter }.
invite-was-denied = Gracz { $name } odrzucił twoje zaproszenie.
invite-expired = Zaproszenie od gracza { $inviter } wygasło.
invite-sent-expired = Zaproszenie dla gracza { $name } wygasło.

team-joined =
    { $kind ->
       *[player] Gracz { $name } dołączył do zespołu wyspy.
        [society] Gracz { $name } dołączył do society.
    }
team-left =
    { $kind ->
       *[player] Gracz { $name } opuścił zespół wyspy.
        [society] Gracz { $name } opuścił society.
    }
team-kicked =
    { $kind ->
       *[player] Wyrzucono gracza { $name } z zespołu wyspy.
        [society] Wyrzucono gracza { $name } z society.
    }
team-was-kicked =
    { $kind ->
       *[player] Gracz { $by } usunął gracza { $name } z zespołu wyspy.
        [society] Gracz { $by } usunął gracza { $name } z society.
    }
team-you-were-kicked =
    { $kind ->
       *[player] Zostałeś wyrzucony z zespołu wyspy gracza { $owner }
        [society] Zostałeś wyrzucony z society { $team }
    }
team-new-role = Nowa rola gracza { $name } ({ $team }): { $role }.
team-your-role = Twoja nowa rola ({ $team }): { $role }.
team-cannot-promote = Nie możesz wyżej awansować gracza { $name }: nowa rola musi być niższa od twojej.
team-cannot-demote = Gracz { $name } ma już najniższą rolę. Aby go usunąć, użyj { $root } kick { $name }.

leave-owner =
    { $kind ->
       *[player] Właściciel nie może opuścić własnej wyspy. Może ją usunąć (/island delete) albo przekazać (/island transfer).
        [society] Lider nie może opuścić society. Może je rozwiązać (/society disband) albo przekazać (/society transfer).
    }
leave-question =
    { $kind ->
       *[player] Czy na pewno chcesz opuścić zespół wyspy { $team }?
        [society] Czy na pewno chcesz opuścić society { $team }?
    }
leave-warning = Stracisz prawa na tej wyspie, a wrócić można tylko na zaproszenie!
leave-done =
    { $kind ->
       *[player] Opuszczasz zespół wyspy { $team }.
        [society] Opuszczasz society { $team }.
    }

transfer-question =
    { $kind ->
       *[player] Czy na pewno chcesz przekazać wyspę { $team } graczowi { $name }?
        [society] Czy na pewno chcesz przekazać society { $team } graczowi { $name }?
    }
transfer-warning = Nie cofniesz tego samodzielnie! Twoja nowa rola: { $role }.
transfer-freezes = Gracz { $name } nie ma rangi VIP, więc society będzie zamrożone!
transfer-expired = Żądanie przekazania wygasło.
transfer-unasked = Nie ma czego potwierdzać. Najpierw użyj { $root } transfer <gracz>.
transfer-done =
    { $kind ->
       *[player] Właścicielem wyspy jest teraz { $name }.
        [society] Liderem society jest teraz { $name }.
    }

delete-question =
    { $kind ->
       *[player] Czy na pewno chcesz usunąć swoją wyspę?
        [society] Czy na pewno chcesz rozwiązać society { $team } i usunąć jego wyspę?
    }
delete-warning = Ta akcja jest nieodwracalna!
delete-bank = Przepadnie też wszystko, co jest w banku wyspy: { $balance }.
delete-expired =
    { $kind ->
       *[player] Żądanie usunięcia wyspy wygasło.
        [society] Żądanie rozwiązania society wygasło.
    }
delete-unasked =
    { $kind ->
       *[player] Nie ma czego potwierdzać. Najpierw użyj /island delete.
        [society] Nie ma czego potwierdzać. Najpierw użyj /society disband.
    }
delete-done =
    { $kind ->
       *[player] Twoja wyspa jest usuwana...
        [society] Society { $team } zostało rozwiązane.
    }
delete-told =
    { $kind ->
       *[player] Gracz { $owner } usunął wyspę twojego zespołu. Użyj /island create aby utworzyć swoją wyspę.
        [society] Gracz { $owner } rozwiązał society { $team }.
    }

trust-done = Gracz { $name } jest teraz zaufany na tej wyspie.
trust-yours = Jesteś teraz zaufany na wyspie gracza { $owner }.
trust-already = Gracz { $name } już jest zaufany.
trust-not-trusted = Gracz { $name } nie jest zaufany na tej wyspie.
trust-kept-out =
    { $access ->
        [whitelist] Gracza { $name } nie ma na białej liście, więc nie wejdzie na wyspę. Użyj /island whitelist add { $name }.
       *[private] Wyspa jest prywatna, więc { $name } na nią nie wejdzie. Zmień to przez /island access.
    }
untrust-done = Gracz { $name } nie jest już zaufany na tej wyspie.
untrust-yours = Nie jesteś już zaufany na wyspie gracza { $owner }.

ban-done = Zbanowano gracza { $name }. Powód: { $reason }
ban-reason = Powód: { $reason }
ban-no-reason = Brak podanego powodu
ban-long-reason = Powód jest za długi (limit znaków: { $limit }).
ban-left-team = Gracz został również usunięty z zespołu wyspy.
ban-owner = Nie można zbanować właściciela wyspy.
ban-already = Gracz { $name } już jest zbanowany.
ban-not-banned = Gracz { $name } nie jest zbanowany na tej wyspie.
ban-list = Bany: { $count } (strona { $page } z { $pages })
ban-list-empty = Nikt nie jest zbanowany na tej wyspie.
ban-list-entry = { $name } ({ $day }): { $reason }
unban-done = Zdjęto bana graczowi { $name }.
unban-yours = Zostałeś odbanowany na wyspie gracza { $owner }.
unban-hint = Możesz teraz ponownie odwiedzić tę wyspę.

team-chat-line =
    { $kind ->
       *[player] { "[" }Zespół] { $name }: { $message }
        [society] { "[" }Society] { $name }: { $message }
    }
team-chat-on =
    { $kind ->
       *[player] Twoje wiadomości widzi teraz tylko zespół. Użyj /island chat aby to wyłączyć.
        [society] Twoje wiadomości widzi teraz tylko society. Użyj /society chat aby to wyłączyć.
    }
team-chat-off = Twoje wiadomości znów widzą wszyscy.

team-menu-title =
    { $kind ->
       *[player] Zespół Wyspy
        [society] Society { $team }
    }
team-menu-role = Rola: { $role }
team-menu-online = W grze
team-menu-offline = Poza grą
team-menu-manage = Kliknij, aby zarządzać
team-menu-how-to-invite = Zapraszanie: { $root } invite <gracz>
team-menu-chat =
    { $kind ->
       *[player] Czat zespołu
        [society] Czat society
    }
team-menu-permissions = Uprawnienia
team-menu-promote = Awansuj do roli: { $role }
team-menu-demote = Zdegraduj do roli: { $role }
team-menu-kick = Wyrzuć
team-menu-untrust = Cofnij zaufanie

permissions-title =
    { $kind ->
       *[player] Uprawnienia Wyspy
        [society] Uprawnienia Society
    }
permissions-set = { $role } - { $permission }: { $state }.
permissions-yes = tak
permissions-no = nie
permissions-line = { $role }: { $state }
permissions-line-chosen = » { $role }: { $state }
permissions-click-on = Kliknij, aby włączyć
permissions-click-off = Kliknij, aby wyłączyć
permissions-tab = Kliknij, aby edytować tę rolę
permissions-tab-chosen = Edytujesz tę rolę
permissions-no-role =
    { $kind ->
       *[player] Na wyspie gracza nie ma takiej roli: { $role }.
        [society] W society nie ma takiej rangi: { $role }.
    }
permissions-team-only = To uprawnienie mogą mieć tylko członkowie zespołu: { $permission }.
permissions-fixed = W society nie można zmienić tego uprawnienia: { $permission }.

argument-role = rola
argument-permission = uprawnienie
help-island-team = Otwiera menu zespołu.
help-island-invite = Zaprasza gracza do zespołu.
help-island-accept = Przyjmuje zaproszenie od gracza albo pokazuje listę zaproszeń.
help-island-deny = Odrzuca zaproszenie od gracza.
help-island-kick = Usuwa gracza z zespołu.
help-island-leave = Opuszcza zespół.
help-island-promote = Daje członkowi wyższą rolę.
help-island-demote = Daje członkowi niższą rolę.
help-island-transfer = Przekazuje wyspę członkowi zespołu.
help-island-chat = Pisze do zespołu albo przełącza czat zespołu.
help-island-permissions = Zmienia uprawnienia ról.
help-island-trust = Pozwala graczowi budować bez dołączania do zespołu.
help-island-untrust = Cofa graczowi zaufanie.
help-island-ban = Banuje gracza na wyspie i usuwa go z zespołu.
help-island-unban = Zdejmuje bana.
help-island-bans = Pokazuje bany i ich powody.
help-island-delete = Usuwa twoją wyspę.
