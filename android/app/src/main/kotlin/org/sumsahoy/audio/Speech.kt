package org.sumsahoy.audio

import android.content.Context
import android.media.AudioAttributes
import android.os.Handler
import android.os.SystemClock
import android.speech.tts.TextToSpeech
import android.util.Log
import org.sumsahoy.device.userLocales
import org.sumsahoy.loop.TAG
import java.util.concurrent.Executor

/**
 * The system's speech, started at the first word. It tries the user's engine and then each other one, until one has
 * an offline voice for the language. With none there is silence.
 * A call to an engine waits for another app, so all of this runs on a serial queue.
 */
internal class Speech(private val context: Context, private val queue: Executor) {
    private var engine: TextToSpeech? = null

    /** The language that [engine] has a voice for, or is being tried for. */
    private var language: String? = null
    private var isReady = false
    private var untried: Iterator<String> = emptyList<String>().iterator()

    /** When a search last found nothing for [language]. Starting every engine for every line would be a waste. */
    private var failedAtMs: Long? = null

    /** What waits for the search to end. */
    private var line: String? = null
    private var report: ((Boolean) -> Unit)? = null

    fun speak(text: String, language: String) = queue.execute {
        val isDue = failedAtMs?.let { SystemClock.elapsedRealtime() - it >= RETRY_MS } ?: (engine == null)
        line = text
        if (language != this.language || isDue) search(language) else sayLine()
    }

    fun hush() = queue.execute {
        line = null
        if (isReady) attempt { engine?.stop() }
    }

    /** Searches afresh, since a voice may have come or gone. It reports on the queue. */
    fun findVoice(language: String, report: (found: Boolean) -> Unit) = queue.execute {
        search(language, report)
    }

    private fun search(language: String, report: ((Boolean) -> Unit)? = null) {
        this.language = language
        this.report = report
        failedAtMs = null
        untried = context.speechEngines().iterator()
        tryNextEngine()
    }

    private fun tryNextEngine() {
        shutDown()
        if (!untried.hasNext()) return endSearch(found = false)
        var started: TextToSpeech? = null
        // An engine that a later search has replaced may still answer.
        val listener = TextToSpeech.OnInitListener { status ->
            queue.execute { if (started === engine && engine != null && !isReady) onStarted(status) }
        }
        started = attempt { TextToSpeech(context, listener, untried.next()) } ?: return tryNextEngine()
        engine = started
        Handler(context.mainLooper).postDelayed({ listener.onInit(TextToSpeech.ERROR) }, PATIENCE_MS)
    }

    private fun onStarted(status: Int) {
        isReady = status == TextToSpeech.SUCCESS && attempt { engine?.takeVoice(language.orEmpty()) } == true
        if (isReady) endSearch(found = true) else tryNextEngine()
    }

    private fun TextToSpeech.takeVoice(tag: String): Boolean {
        setAudioAttributes(gameAudio(AudioAttributes.CONTENT_TYPE_SPEECH))
        // An engine that has died has no list.
        val voice = voices?.bestFor(tag, context.userLocales)
        return voice != null && setVoice(voice) == TextToSpeech.SUCCESS
    }

    private fun endSearch(found: Boolean) {
        if (!found) failedAtMs = SystemClock.elapsedRealtime()
        report?.invoke(found)
        report = null
        sayLine()
    }

    private fun sayLine() {
        if (failedAtMs != null) line = null
        val text = line?.takeIf { isReady } ?: return
        if (attempt { engine?.speak(text, TextToSpeech.QUEUE_FLUSH, null, null) } == TextToSpeech.SUCCESS) {
            line = null
        } else if (untried.hasNext()) {
            tryNextEngine()
        } else {
            // It may only have died, so the next line searches afresh.
            line = null
            shutDown()
        }
    }

    private fun shutDown() {
        attempt { engine?.shutdown() }
        engine = null
        isReady = false
    }

    /** An engine is another maker's app, and what it throws is passed on to its caller. */
    private inline fun <T> attempt(call: () -> T): T? = try {
        call()
    } catch (error: RuntimeException) {
        Log.w(TAG, "A speech engine failed", error)
        null
    }

    private companion object {
        /** An engine that has not started by then counts as failed. */
        const val PATIENCE_MS = 15_000L
        const val RETRY_MS = 60_000
    }
}
