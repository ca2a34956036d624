## The gate. `gate-request` is never spoken.

gate-status = Chiama un adulto!
gate-link-status = Chiama un adulto per collegarti!
gate-request = Tocca la parola di ogni ambito, in quest’ordine: { $fields }.
gate-wait-seconds = Non era giusto. Il prossimo tentativo è tra { $seconds } s.
gate-wait-minutes = Non era giusto. Il prossimo tentativo è tra { $minutes } minuti.
gate-pin-request = Qui serve il PIN di un adulto.
gate-pin-wrong = L’ultimo tentativo non era giusto. Qui serve il PIN di un adulto.
gate-pin-type = Inserisci il PIN
gate-pin-forgot = PIN dimenticato
gate-pin-later = Ripeti tutto in un altro giorno e il PIN sarà tolto. Non si perde nient’altro.

## The gate's fields. Each has four words that any adult can place and a child of nine can't, and that fit no other field.

gate-banking = banca
gate-banking-words = mutuo, bonifico, fido, cambiale
gate-law = tribunale
gate-law-words = querela, arringa, ergastolo, cassazione
gate-medicine = medicina
gate-medicine-words = biopsia, sciatica, ernia, dialisi
gate-engines = automobili
gate-engines-words = alternatore, spinterogeno, marmitta, carburatore
gate-politics = politica
gate-politics-words = referendum, coalizione, ballottaggio, legislatura
gate-cooking = cucina
gate-cooking-words = marinata, brasare, dragoncello, mantecare
gate-fabrics = tessuti
gate-fabrics-words = flanella, organza, fustagno, viscosa
gate-building = edilizia
gate-building-words = intonaco, massetto, tramezzo, laterizio

## The PIN

pin = PIN
pin-offer = Questo dispositivo contiene nomi di bambini. Un PIN li protegge.
pin-note = Il PIN sostituisce la prova delle parole. Se lo dimentichi, aspetti un altro giorno e non perdi nulla.
pin-set = Imposta un PIN
pin-change = Cambia o togli il PIN
pin-digits = PIN (quattro cifre)
pin-again = Di nuovo lo stesso
pin-save = Salva il PIN
pin-remove = Togli il PIN
pin-impossible = Un PIN ha quattro cifre, da 0 a 9.
pin-differs = I due PIN sono diversi.
