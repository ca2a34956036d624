## Guests and new children

cabin-guest = Ospite
cabin-guest-status = I calcoli di un ospite non si salvano.
cabin-newcomer = Qualcuno di nuovo
crew-guest = { $name } (ospite)
