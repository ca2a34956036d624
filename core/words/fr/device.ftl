## The parrot's voice

settings-voice-found = Cet appareil a une voix pour cette langue. Le perroquet parle quand le son est activé.
settings-voice-missing = Cet appareil n’a pas de voix hors ligne pour cette langue, donc le perroquet reste muet. { $advice }
settings-voice-android = Dans les paramètres de l’appareil, cherchez « Synthèse vocale » et téléchargez la voix. Si aucun moteur ne la propose, installez un autre moteur vocal depuis la boutique d’applications.
settings-voice-apple = Dans les réglages de l’appareil, ouvrez Accessibilité, puis Lire et énoncer (ou Contenu énoncé), et téléchargez une voix.
settings-voice-windows = Dans les paramètres de Windows, ouvrez Heure et langue, et ajoutez la langue avec la synthèse vocale.
settings-voice-linux = Installez le paquet espeak-ng.

## Moving to a new device

transfer-title = Changer d’appareil
transfer-question = Le système peut-il emporter les prénoms et les progrès des enfants sur un nouvel appareil ?
transfer-note = Cet appareil ne distingue pas un transfert direct d’une sauvegarde. Si vous l’autorisez, ces données iront aussi dans ses sauvegardes, qui peuvent être dans le cloud, et y resteront jusqu’à ce que vous les supprimiez. Sinon, vous pouvez les emporter dans un fichier de sauvegarde de Sums Ahoy.
transfer-allow = Autoriser le transfert et les sauvegardes
transfer-refuse = Les garder sur cet appareil
transfer-later = Vous pourrez changer ce choix dans les réglages.
transfer-switch = Le système peut transférer et sauvegarder les prénoms et les progrès

## A computer with no file dialog

file-none-chosen = Aucun fichier n’a été choisi, donc rien n’a été enregistré ni ouvert. Si aucune fenêtre de choix n’est apparue, cet ordinateur n’en a pas : installez le paquet zenity, ou lancez le jeu avec « ahoy --text », qui demande le nom du fichier.
