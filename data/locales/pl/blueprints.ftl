blueprint-name = Blueprint: { $name }
blueprint-lore = Kliknij prawym przyciskiem, aby poznać jego receptury.
packs-always-on = Paczka { $name } jest częścią serwera i pozostaje włączona. Własna paczka może zastąpić albo wyłączyć jej receptury.
