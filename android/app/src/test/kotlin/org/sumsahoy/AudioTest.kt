package org.sumsahoy

import android.provider.Settings
import android.speech.tts.TextToSpeech
import android.speech.tts.Voice
import org.junit.Assert.assertArrayEquals
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.shadows.ShadowTextToSpeech
import org.robolectric.util.ReflectionHelpers
import org.sumsahoy.audio.Speech
import org.sumsahoy.rig.Handset
import org.sumsahoy.rig.installSpeechEngine
import org.sumsahoy.rig.label
import org.sumsahoy.rig.node
import org.sumsahoy.rig.numbersIn
import org.sumsahoy.rig.openSettings
import org.sumsahoy.rig.scrollTo
import org.sumsahoy.rig.semantics
import org.sumsahoy.rig.shows
import org.sumsahoy.rig.startDialling
import org.sumsahoy.rig.tap
import org.sumsahoy.rig.voice
import uniffi.ahoy_core.Effect
import uniffi.ahoy_ffi.clips

@RunWith(RobolectricTestRunner::class)
internal class AudioTest {
    @get:Rule
    val handset: Handset = Handset()

    private val engine: ShadowTextToSpeech get() = shadowOf(ShadowTextToSpeech.getLastTextToSpeechInstance())
    private val engineName: String
        get() = ReflectionHelpers.getField(ShadowTextToSpeech.getLastTextToSpeechInstance(), "mRequestedEngine")
    private val speech: Speech by lazy { Speech(handset.application, Runnable::run) }

    @Before
    fun installAnEngine() = handset.installSpeechEngine("usual")

    @Test
    fun eachSoundOfAThrowIsPlayedFromItsClipAtItsVolume() = with(handset) {
        launch()
        startDialling()
        val asked = core.effects.filterIsInstance<Effect.Play>()
        assertTrue("$asked", asked.distinctBy { it.clip }.size >= 2)
        clips().forEachIndexed { clip, wav ->
            val file = application.cacheDir.resolve("sounds/$clip.wav")
            assertArrayEquals(wav, file.readBytes())
            val played = shadowOf(application.loop.value.sounds.pool).getPathPlaybacks(file.path)
            assertEquals(asked.filter { it.clip.toInt() == clip }.map { it.volume }, played.map { it.leftVolume })
        }
    }

    @Test
    fun theProblemIsReadAndCutOffWhenTheScreenChanges() = with(handset) {
        install("en-US")
        launch()
        startEngine()
        startDialling()
        val problem = engine.lastSpokenText
        assertEquals(numbersIn(node("problem/0").label), numbersIn(problem))
        assertFalse(engine.isStopped)

        tap("pause")
        assertEquals(TextToSpeech.QUEUE_FLUSH, engine.queueMode)
        assertTrue(engine.isStopped || engine.lastSpokenText != problem)
        controller.pause()
        settle()
        assertTrue("It talks on behind another app", engine.isStopped)
    }

    @Test
    fun withNoOfflineVoiceTheGamePlaysOnInSilence() = with(handset) {
        install("en-US", needsNetwork = true)
        install("en-GB", features = setOf(TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED))
        install("de-DE")
        launch()
        startEngine()
        startDialling()
        assertTrue(shows("problem/0") && core.effects.any { it is Effect.Speak })
        assertEquals(emptyList<String>(), engine.spokenTextList)
    }

    @Test
    @Config(qualifiers = "+de-rAT")
    fun theVoiceFollowsTheLanguageAndPrefersTheUsersCountry() {
        listOf("de-DE", "de-AT", "de-CH").forEach(::install)
        install("fra")
        speech.speak("Ahoi", "de")
        startEngine()
        assertEquals("de-AT" to "Ahoi", engine.currentVoice.name to engine.lastSpokenText)
        speech.speak("Ohé", "fr")
        startEngine()
        assertEquals("fra" to "Ohé", engine.currentVoice.name to engine.lastSpokenText)
        val french = engine
        speech.speak("Ahoi", "nl")
        startEngine()
        assertTrue(french.isShutdown && engine.isStopped)
    }

    @Test
    fun theEngineStartsAtTheFirstWordAndSaysNothingStale() {
        install("en-US")
        speech.hush()
        assertNull(ShadowTextToSpeech.getLastTextToSpeechInstance())
        speech.speak("No engine answers", "en")
        startEngine(TextToSpeech.ERROR)
        assertTrue(engine.isShutdown)
        handset.pass(60_000)
        speech.speak("Too late", "en")
        speech.hush()
        startEngine()
        speech.speak("Ahoy", "en")
        assertEquals(listOf("Ahoy"), engine.spokenTextList)
    }

    @Test
    @Config(shadows = [MortalEngine::class])
    fun anEngineThatHasDiedIsReplaced() {
        install("en-US")
        speech.speak("Lost", "en")
        (engine as MortalEngine).isDead = true
        startEngine()
        assertTrue(engine.isShutdown)
        handset.pass(60_000)
        speech.speak("Ahoy", "en")
        startEngine()
        assertEquals(listOf("Ahoy"), engine.spokenTextList)
    }

    @Test
    @Config(shadows = [MortalEngine::class])
    fun theOtherEnginesAreTriedWhenTheUsersRefusesOrLacksTheVoice() {
        listOf("voiceless", "chosen", "spare").forEach(handset::installSpeechEngine)
        Settings.Secure.putString(handset.application.contentResolver, Settings.Secure.TTS_DEFAULT_SYNTH, "chosen")
        install("en-US")
        speech.speak("Ahoy", "en")
        assertEquals("chosen", engineName)
        startEngine(TextToSpeech.ERROR)
        val tried = List(3) { index ->
            val name = engineName
            (engine as MortalEngine).isDead = index == 0
            (engine as MortalEngine).hasVoices = index == 2
            startEngine()
            name
        }
        assertEquals(setOf("usual", "voiceless", "spare"), tried.toSet())
        speech.speak("Again", "en")
        assertEquals(listOf("Ahoy", "Again"), engine.spokenTextList)
    }

    @Test
    fun anEngineThatNeverAnswersIsPassedOver() {
        handset.installSpeechEngine("spare")
        install("en-US")
        speech.speak("Ahoy", "en")
        val silent = engine
        handset.pass(16_000)
        startEngine()
        assertTrue(silent.isShutdown)
        assertEquals(listOf("Ahoy"), engine.spokenTextList)
    }

    @Test
    fun theSettingsSayHowToGetAVoiceAndNoticeOneThatWasInstalled() = with(handset) {
        launch()
        openSettings()
        startEngine()
        settle()
        scrollTo("about")
        assertTrue(semantics.any { "no offline voice" in it.label && "Text-to-speech" in it.label })

        install("en-US")
        controller.pause().resume()
        settle()
        startEngine()
        settle()
        assertTrue(semantics.any { "has a voice for this language" in it.label })
    }

    @Implements(TextToSpeech::class)
    class MortalEngine : ShadowTextToSpeech() {
        var isDead: Boolean = false
        var hasVoices: Boolean = true

        @Implementation
        override fun getVoices(): Set<Voice>? = super.getVoices().filter { hasVoices }.toSet().takeUnless { isDead }
    }

    private fun install(tag: String, needsNetwork: Boolean = false, features: Set<String> = emptySet()) {
        ShadowTextToSpeech.addVoice(voice(tag, needsNetwork, features))
    }

    private fun startEngine(status: Int = TextToSpeech.SUCCESS) = engine.onInitListener.onInit(status)
}
