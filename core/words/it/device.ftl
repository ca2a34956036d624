## The parrot's voice

settings-voice-found = Questo dispositivo ha una voce per questa lingua. Il pappagallo parla quando i suoni sono attivi.
settings-voice-missing = Questo dispositivo non ha una voce offline per questa lingua, quindi il pappagallo resta muto. { $advice }
settings-voice-android = Nelle impostazioni del dispositivo cerca «Sintesi vocale» e scarica la voce. Se nessun motore la offre, installa un altro motore vocale dallo store.
settings-voice-apple = Nelle impostazioni del dispositivo apri Accessibilità, poi Lettura e voce (o Contenuti letti ad alta voce), e scarica una voce.
settings-voice-windows = Nelle impostazioni di Windows apri Data/ora e lingua, e aggiungi la lingua con la sintesi vocale.
settings-voice-linux = Installa il pacchetto espeak-ng.

## Moving to a new device

transfer-title = Passare a un nuovo dispositivo
transfer-question = Il sistema può portare i nomi e i progressi dei bambini su un nuovo dispositivo?
transfer-note = Questo dispositivo non distingue un trasferimento diretto da un backup. Se lo consenti, i dati finiscono anche nei suoi backup, che possono stare nel cloud, e ci restano finché non li elimini. Altrimenti puoi spostarli con un file di copia di Sums Ahoy.
transfer-allow = Consenti trasferimento e backup
transfer-refuse = Tienili solo su questo dispositivo
transfer-later = Puoi cambiare la scelta nelle impostazioni.
transfer-switch = Il sistema può trasferire nomi e progressi e farne il backup

## A computer with no file dialog

file-none-chosen = Non è stato scelto alcun file, quindi nulla è stato salvato o aperto. Se non è comparsa una finestra per sceglierlo, questo computer non ne ha una: installa il pacchetto zenity, oppure avvia il gioco con «ahoy --text», che chiede il nome del file.
