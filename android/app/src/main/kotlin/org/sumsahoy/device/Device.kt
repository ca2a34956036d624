package org.sumsahoy.device

import android.content.Context
import android.database.ContentObserver
import android.os.Handler
import android.os.Vibrator
import android.provider.Settings
import android.view.accessibility.AccessibilityManager
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.ui.platform.LocalContext
import androidx.core.app.LocaleManagerCompat
import androidx.core.content.getSystemService
import uniffi.ahoy_core.Device

/**
 * Reports what the device has and how it is set, at once and on every change. A new language or text size
 * brings a new Activity.
 */
@Composable
internal fun ReportDevice(report: (Device) -> Unit) {
    val context = LocalContext.current
    DisposableEffect(context) {
        val accessibility = context.getSystemService<AccessibilityManager>()
        val screenReader = AccessibilityManager.TouchExplorationStateChangeListener { report(context.device()) }
        val animations = object : ContentObserver(Handler(context.mainLooper)) {
            override fun onChange(selfChange: Boolean) = report(context.device())
        }
        accessibility?.addTouchExplorationStateChangeListener(screenReader)
        context.contentResolver.registerContentObserver(Settings.Global.getUriFor(ANIMATIONS), false, animations)
        report(context.device())
        onDispose {
            accessibility?.removeTouchExplorationStateChangeListener(screenReader)
            context.contentResolver.unregisterContentObserver(animations)
        }
    }
}

private const val ANIMATIONS = Settings.Global.ANIMATOR_DURATION_SCALE

/** The largest step of the setting before Android 14. */
private const val LARGE_FONT_SCALE = 1.3f

private fun Context.device(): Device = Device(
    hasAccelerometer = accelerometer != null,
    hasHaptics = getSystemService<Vibrator>()?.hasVibrator() == true,
    screenReader = getSystemService<AccessibilityManager>()?.isTouchExplorationEnabled == true,
    reducedMotion = Settings.Global.getFloat(contentResolver, ANIMATIONS, 1f) == 0f,
    largeText = resources.configuration.fontScale >= LARGE_FONT_SCALE,
    languages = userLocales.map { it.toLanguageTag() },
    // A language that is chosen for this app alone says nothing of the device's region.
    formats = LocaleManagerCompat.getSystemLocales(this)[0]?.toLanguageTag(),
    transferMayBeCloud = transferMayBeCloud,
)
