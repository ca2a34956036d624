package org.sumsahoy.audio

import android.content.Context
import android.content.Intent
import android.provider.Settings
import android.speech.tts.TextToSpeech
import android.speech.tts.Voice
import java.util.Locale
import java.util.MissingResourceException

/** The packages that can speak, with the user's choice first. */
internal fun Context.speechEngines(): List<String> {
    val chosen = Settings.Secure.getString(contentResolver, Settings.Secure.TTS_DEFAULT_SYNTH)
    val services = packageManager.queryIntentServices(Intent(TextToSpeech.Engine.INTENT_ACTION_TTS_SERVICE), 0)
    return services.map { it.serviceInfo.packageName }.distinct().sortedBy { it != chosen }
}

/** An installed voice that needs no network: from the user's own country if there is one, and then the finest. */
internal fun Set<Voice>.bestFor(language: String, userLocales: List<Locale>): Voice? {
    val wanted = Locale.forLanguageTag(language).codes ?: return null
    val homes = userLocales.mapNotNull { it.codes } + wanted
    return filter { it.isOffline && it.locale.codes?.language == wanted.language }
        .maxWithOrNull(compareBy({ it.locale.codes in homes }, { it.quality }, { it.name }))
}

private val Voice.isOffline: Boolean
    get() = !isNetworkConnectionRequired && TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED !in features.orEmpty()

private data class Codes(val language: String, val country: String)

/** Engines name a language by two letters or by three. */
private val Locale.codes: Codes?
    get() = try {
        Codes(isO3Language, if (country.length == 2) isO3Country else country)
    } catch (_: MissingResourceException) {
        null
    }
