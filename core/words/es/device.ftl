## The parrot's voice

settings-voice-found = Este dispositivo tiene una voz para este idioma. El loro habla si el sonido está activado.
settings-voice-missing = Este dispositivo no tiene una voz sin conexión para este idioma, así que el loro no habla. { $advice }
settings-voice-android = En los ajustes del dispositivo, busque «Síntesis de voz» y descargue la voz. Si ningún motor la ofrece, instale otro motor de voz desde la tienda de aplicaciones.
settings-voice-apple = En los ajustes del dispositivo, abra Accesibilidad, luego Leer y hablar (o Contenido leído), y descargue una voz.
settings-voice-windows = En la configuración de Windows, abra Hora e idioma y añada el idioma con texto a voz.
settings-voice-linux = Instale el paquete espeak-ng.

## Moving to a new device

transfer-title = Cambio de dispositivo
transfer-question = ¿Puede el sistema llevar los nombres y el progreso de los niños a un dispositivo nuevo?
transfer-note = Este dispositivo no distingue una transferencia directa de una copia de seguridad. Si lo permite, los datos irán también a sus copias, que pueden estar en la nube, y seguirán en ellas hasta que las borre. Si no, puede llevarlos en un archivo de copia de Sums Ahoy.
transfer-allow = Permitir la transferencia y las copias
transfer-refuse = Dejarlos solo en este dispositivo
transfer-later = Puede cambiarlo en los ajustes.
transfer-switch = El sistema puede transferir y copiar los nombres y el progreso

## A computer with no file dialog

file-none-chosen = No se ha elegido ningún archivo, así que no se ha guardado ni abierto nada. Si no apareció una ventana para elegirlo, este ordenador no la tiene: instale el paquete zenity o inicie el juego con «ahoy --text», que pide el nombre del archivo.
