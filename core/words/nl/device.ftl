## The parrot's voice

settings-voice-found = Dit apparaat heeft een stem voor deze taal. De papegaai praat als het geluid aanstaat.
settings-voice-missing = Dit apparaat heeft geen offline stem voor deze taal, dus de papegaai zwijgt. { $advice }
settings-voice-android = Zoek in de instellingen van het apparaat naar ‘Tekst-naar-spraak’ en download de stem. Biedt geen enkele engine die aan, installeer dan een andere spraakengine uit de appwinkel.
settings-voice-apple = Open in de instellingen van het apparaat Toegankelijkheid, dan Lezen en spreken (of Gesproken materiaal), en download een stem.
settings-voice-windows = Open in de instellingen van Windows Tijd en taal, en voeg de taal toe met tekst-naar-spraak.
settings-voice-linux = Installeer het pakket espeak-ng.

## Moving to a new device

transfer-title = Naar een nieuw apparaat
transfer-question = Mag het systeem de namen en de voortgang van de kinderen meenemen naar een nieuw apparaat?
transfer-note = Dit apparaat maakt geen verschil tussen rechtstreeks overzetten en een back-up. Als je het toestaat, komen de gegevens ook in zijn back-ups, die in de cloud kunnen staan, en daar blijven ze tot je die verwijdert. Anders kun je ze meenemen in een reservekopie van Sums Ahoy.
transfer-allow = Overzetten en back-ups toestaan
transfer-refuse = Alleen op dit apparaat houden
transfer-later = Je kunt dit wijzigen in de instellingen.
transfer-switch = Het systeem mag namen en voortgang overzetten en back-uppen

## A computer with no file dialog

file-none-chosen = Er is geen bestand gekozen, dus er is niets opgeslagen of geopend. Verscheen er geen venster om te kiezen, dan heeft deze computer er geen: installeer het pakket zenity, of start het spel met ‘ahoy --text’, dat om een bestandsnaam vraagt.
