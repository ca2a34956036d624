## The parrot's voice

settings-voice-found = Dieses Gerät hat eine Stimme für diese Sprache. Der Papagei spricht, wenn der Ton an ist.
settings-voice-missing = Dieses Gerät hat keine Offline-Stimme für diese Sprache, daher bleibt der Papagei stumm. { $advice }
settings-voice-android = Suchen Sie in den Einstellungen des Geräts nach „Sprachausgabe“ und laden Sie die Stimme. Bietet dort kein Modul sie an, installieren Sie ein anderes Sprachmodul aus dem App-Store.
settings-voice-apple = Öffnen Sie in den Einstellungen des Geräts „Bedienungshilfen“, dann „Lesen & Sprechen“ (oder „Gesprochene Inhalte“), und laden Sie eine Stimme.
settings-voice-windows = Öffnen Sie in den Windows-Einstellungen „Zeit und Sprache“ und fügen Sie die Sprache mit Text-zu-Sprache hinzu.
settings-voice-linux = Installieren Sie das Paket espeak-ng.

## Moving to a new device

transfer-title = Umzug auf ein neues Gerät
transfer-question = Darf das System die Namen und den Lernstand der Kinder auf ein neues Gerät mitnehmen?
transfer-note = Dieses Gerät unterscheidet nicht zwischen direkter Übertragung und Backup. Wenn Sie zustimmen, kommen die Daten auch in seine Backups, die in der Cloud liegen können, und bleiben dort, bis Sie diese löschen. Andernfalls können Sie sie mit einer Sicherungsdatei von Sums Ahoy mitnehmen.
transfer-allow = Übertragung und Backups erlauben
transfer-refuse = Nur auf diesem Gerät behalten
transfer-later = Sie können das in den Einstellungen ändern.
transfer-switch = Das System darf Namen und Lernstand übertragen und sichern

## A computer with no file dialog

file-none-chosen = Es wurde keine Datei gewählt, also wurde nichts gespeichert oder geöffnet. Ist kein Auswahlfenster erschienen, fehlt es auf diesem Computer: Installieren Sie das Paket zenity, oder starten Sie das Spiel mit „ahoy --text“, das nach dem Dateinamen fragt.
