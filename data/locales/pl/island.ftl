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
refusal-no-pvp = PvP jest wyłączone na tej wyspie!
refusal-outside-build-area = To miejsce leży poza obszarem budowy wyspy!
