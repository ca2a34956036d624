## Guests and new children

cabin-guest = De visita
cabin-guest-status = De una visita no se guarda nada.
cabin-newcomer = Alguien nuevo
crew-guest = { $name } (de visita)
