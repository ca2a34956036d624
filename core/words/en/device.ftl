## The parrot's voice

settings-voice-found = This device has a voice for this language. The parrot speaks while the sound is on.
settings-voice-missing = This device has no offline voice for this language, so the parrot is silent. { $advice }
settings-voice-android = In the device's settings, search for “Text-to-speech” and download the voice. If no engine there offers it, install another speech engine from the app store.
settings-voice-apple = In the device's settings, open Accessibility, then Read & Speak (or Spoken Content), and download a voice.
settings-voice-windows = In the Windows settings, open Time & language, and add the language with text-to-speech.
settings-voice-linux = Install the package espeak-ng.

## Moving to a new device

transfer-title = Moving to a new device
transfer-question = May the system take the children's names and progress along to a new device?
transfer-note = This device can't tell a direct transfer from a backup. If you allow one, they also go into its backups, which may be in the cloud, and stay in those until you delete them. If you don't, you can move them in a backup file of Sums Ahoy.
transfer-allow = Allow transfer and backups
transfer-refuse = Keep them on this device
transfer-later = You can change this in the settings.
transfer-switch = The system may transfer and back up names and progress

## A computer with no file dialog

file-none-chosen = No file was chosen, so nothing was saved or opened. If no window for choosing one appeared, this computer has none: install the package zenity, or start the game with “ahoy --text”, which asks for a file's name.
