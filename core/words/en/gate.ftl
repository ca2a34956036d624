## The gate. `gate-request` is never spoken.

gate-status = Fetch a grown-up!
gate-link-status = Fetch a grown-up to link devices!
gate-request = Tap the word from each field, in this order: { $fields }.
gate-wait-seconds = That was not right. The next try is in { $seconds } s.
gate-wait-minutes = That was not right. The next try is in { $minutes } minutes.
gate-pin-request = This needs a grown-up's PIN.
gate-pin-wrong = The last try was not right. This needs a grown-up's PIN.
gate-pin-type = Type the PIN
gate-pin-forgot = PIN forgotten
gate-pin-later = Do this again on a later day, and the PIN is removed. Nothing else is lost.

## The gate's fields. Each has four words that any adult can place and a child of nine can't, and that fit no other field.

gate-banking = banking
gate-banking-words = mortgage, overdraft, annuity, remittance
gate-law = law
gate-law-words = plaintiff, acquittal, perjury, subpoena
gate-medicine = medicine
gate-medicine-words = biopsy, sciatica, hernia, dialysis
gate-engines = cars
gate-engines-words = alternator, crankshaft, carburettor, tachometer
gate-politics = politics
gate-politics-words = referendum, coalition, electorate, manifesto
gate-cooking = cooking
gate-cooking-words = marinade, béchamel, tarragon, braising
gate-fabrics = fabrics
gate-fabrics-words = corduroy, chiffon, tweed, viscose
gate-building = building
gate-building-words = joist, lintel, grout, rafter

## The PIN

pin = PIN
pin-offer = This device holds children's names. A PIN keeps others away from them.
pin-note = The PIN takes the place of the task with words. If you forget it, you wait until a later day, and lose nothing.
pin-set = Set a PIN
pin-change = Change or remove the PIN
pin-digits = PIN (four digits)
pin-again = The same again
pin-save = Save the PIN
pin-remove = Remove the PIN
pin-impossible = A PIN is four digits, from 0 to 9.
pin-differs = The two PINs differ.
