package org.sumsahoy.rig

import android.content.ComponentName
import android.content.IntentFilter
import android.speech.tts.TextToSpeech
import android.speech.tts.Voice
import org.robolectric.Shadows.shadowOf
import java.util.Locale

internal fun Handset.installSpeechEngine(name: String) = with(shadowOf(application.packageManager)) {
    val service = ComponentName(name, "$name.Service")
    addServiceIfNotPresent(service)
    addIntentFilterForService(service, IntentFilter(TextToSpeech.Engine.INTENT_ACTION_TTS_SERVICE))
}

internal fun voice(tag: String, needsNetwork: Boolean = false, features: Set<String> = emptySet()): Voice =
    Voice(tag, Locale.forLanguageTag(tag), Voice.QUALITY_NORMAL, Voice.LATENCY_NORMAL, needsNetwork, features)
