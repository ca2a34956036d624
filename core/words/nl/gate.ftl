## The gate. `gate-request` is never spoken.

gate-status = Haal een volwassene!
gate-link-status = Haal een volwassene om te koppelen!
gate-request = Tik in deze volgorde op het woord uit elk gebied: { $fields }.
gate-wait-seconds = Dat klopte niet. De volgende poging kan over { $seconds } s.
gate-wait-minutes = Dat klopte niet. De volgende poging kan over { $minutes } minuten.
gate-pin-request = Hiervoor is de pincode van een volwassene nodig.
gate-pin-wrong = De laatste poging klopte niet. Hiervoor is de pincode van een volwassene nodig.
gate-pin-type = Pincode invoeren
gate-pin-forgot = Pincode vergeten
gate-pin-later = Doe dit op een latere dag opnieuw, dan vervalt de pincode. Er gaat verder niets verloren.

## The gate's fields. Each has four words that any adult can place and a child of nine can't, and that fit no other field.

gate-banking = bankwezen
gate-banking-words = hypotheek, annuïteit, incasso, debet
gate-law = rechtbank
gate-law-words = pleidooi, meineed, cassatie, griffier
gate-medicine = geneeskunde
gate-medicine-words = biopsie, trombose, hernia, dialyse
gate-engines = auto’s
gate-engines-words = bougie, krukas, carburateur, koppakking
gate-politics = politiek
gate-politics-words = referendum, coalitie, motie, electoraat
gate-cooking = koken
gate-cooking-words = marinade, bechamel, dragon, blancheren
gate-fabrics = stoffen
gate-fabrics-words = flanel, chiffon, tweed, viscose
gate-building = de bouw
gate-building-words = latei, spouw, dekvloer, stucwerk

## The PIN

pin = Pincode
pin-offer = Op dit apparaat staan namen van kinderen. Een pincode houdt anderen erbij weg.
pin-note = De pincode vervangt de opdracht met woorden. Als je hem vergeet, wacht je tot een latere dag en raak je niets kwijt.
pin-set = Pincode instellen
pin-change = Pincode wijzigen of verwijderen
pin-digits = Pincode (vier cijfers)
pin-again = Nog een keer
pin-save = Pincode opslaan
pin-remove = Pincode verwijderen
pin-impossible = Een pincode heeft vier cijfers, van 0 tot en met 9.
pin-differs = De twee pincodes verschillen.
