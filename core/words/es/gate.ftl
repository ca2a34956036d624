## The gate. `gate-request` is never spoken.

gate-status = ¡Busca a un adulto!
gate-link-status = ¡Busca a un adulto para conectar!
gate-request = Toque la palabra de cada campo, en este orden: { $fields }.
gate-wait-seconds = No era correcto. El siguiente intento es dentro de { $seconds } s.
gate-wait-minutes = No era correcto. El siguiente intento es dentro de { $minutes } minutos.
gate-pin-request = Aquí hace falta el PIN de un adulto.
gate-pin-wrong = El último intento no era correcto. Aquí hace falta el PIN de un adulto.
gate-pin-type = Escribir el PIN
gate-pin-forgot = PIN olvidado
gate-pin-later = Repita esto otro día y se quitará el PIN. No se pierde nada más.

## The gate's fields. Each has four words that any adult can place and a child of nine can't, and that fit no other field.

gate-banking = banca
gate-banking-words = hipoteca, euríbor, aval, morosidad
gate-law = tribunales
gate-law-words = querella, perjurio, alegato, atenuante
gate-medicine = medicina
gate-medicine-words = biopsia, ciática, hernia, diálisis
gate-engines = coches
gate-engines-words = alternador, cigüeñal, embrague, bujía
gate-politics = política
gate-politics-words = referéndum, coalición, escaño, investidura
gate-cooking = cocina
gate-cooking-words = adobo, escabeche, estragón, rehogar
gate-fabrics = tejidos
gate-fabrics-words = franela, organza, tafetán, viscosa
gate-building = construcción
gate-building-words = dintel, encofrado, tabique, enlucido

## The PIN

pin = PIN
pin-offer = Este dispositivo guarda nombres de niños. Un PIN los protege.
pin-note = El PIN sustituye a la prueba de las palabras. Si lo olvida, espera a otro día y no pierde nada.
pin-set = Poner un PIN
pin-change = Cambiar o quitar el PIN
pin-digits = PIN (cuatro cifras)
pin-again = Otra vez el mismo
pin-save = Guardar el PIN
pin-remove = Quitar el PIN
pin-impossible = Un PIN tiene cuatro cifras, del 0 al 9.
pin-differs = Los dos PIN no coinciden.
