welcome = Witaj na serwerze wysp!
welcome-hint = Użyj /island create aby utworzyć swoją wyspę.
lobby-sign =
    Wyspa
    Zacznij od
    Start with
    /island create

island-name = { $owner }'s Island
island-sign =
    Witaj na wyspie!
    Zajrzyj do
    skrzyni. Lód i
    lawa dają bruk.

create-has-island = Masz już swoją wyspę! Użyj /island home aby się na nią przenieść.
create-queued = Tworzę twoją wyspę...
create-in-progress = Twoja wyspa jest właśnie tworzona!
create-ready = Twoja wyspa jest gotowa!
create-ready-hint = Użyj /island aby się na nią przenieść.
create-retrying = Tworzenie wyspy się nie powiodło - ponawiam próbę...
create-abandoned = Nie udało się utworzyć wyspy. Użyj /island create aby spróbować od nowa.

home-no-island = Nie masz jeszcze wyspy! Użyj /island create aby utworzyć swoją wyspę.
home-preparing = Przygotowuję twoją wyspę...
home-moving = Przenoszę cię na wyspę...
home-failed = Nie udało się przygotować wyspy - spróbuj ponownie.
lobby-moving = Przenoszę cię na lobby...
void-rescue-island = Spadłeś poza wyspę - wracasz na spawn wyspy.
void-rescue-lobby = Spadłeś poza lobby - wracasz na spawn.
island-frozen = Na tej wyspie wystąpił błąd. Została zapisana, a ty wracasz na lobby.

refusal-cannot-build = Nie możesz budować w tym miejscu!
refusal-cannot-break = Nie możesz niszczyć bloków w tym miejscu!
refusal-cannot-use = Nie możesz używać tego w tym miejscu!
refusal-powers-dispenser = To mogłoby opróżnić podajnik lub dozownik, więc wymaga uprawnienia do pojemników.
refusal-no-pvp = PvP jest wyłączone na tej wyspie!
refusal-outside-build-area = To miejsce leży poza obszarem budowy wyspy!
refusal-cannot-hit = Nie możesz tego atakować w tym miejscu!
refusal-cannot-drop = Nie możesz wyrzucać ani podnosić przedmiotów w tym miejscu!
refusal-no-explosions = Wybuchy niczego nie niszczą na tej wyspie.
refusal-harmless = Upadek, ogień i woda nie ranią graczy na wyspach.

create-on-team = Należysz do zespołu wyspy. Aby założyć własną, najpierw użyj /island leave.
create-too-often = W ciągu 24 godzin możesz założyć najwyżej { $limit ->
    [one] jedną wyspę
    [few] { $limit } wyspy
   *[many] { $limit } wysp
    }. Spróbuj ponownie za { $hours } godz. { $minutes } min.
create-society-ready = Wyspa society jest gotowa! Użyj /society island aby się na nią przenieść.
island-unreadable = Nie udało się odczytać danych tej wyspy. Poproś administratora o sprawdzenie logu.

access-gone = Ta wyspa już nie istnieje.
access-banned = Jesteś zbanowany na tej wyspie!
access-closed = Nie masz dostępu do tej wyspy!
access-society = Nie masz już dostępu do tej wyspy society.
evicted-gone = Wyspa, na której byłeś, została usunięta.
evicted-banned = Zostałeś zbanowany na wyspie gracza { $owner }
evicted-moved = Zostałeś przeniesiony poza wyspę.
evicted-closed = Nie masz dostępu do tej wyspy!
evicted-society = Nie masz już dostępu do tej wyspy society.

combat-locked = Jesteś w walce - poczekaj { $seconds } s.
combat-started = Jesteś w walce: przez { $seconds } s od ostatniego ciosu nie możesz się przenosić.
question-hint = Wpisz odpowiedź na czacie albo "anuluj" aby przerwać. Nikt inny jej nie zobaczy.
question-cancelled = Anulowano.
question-expired = Brak odpowiedzi, więc nic się nie zmieniło.
