package org.sumsahoy.device

import uniffi.ahoy_core.Event
import java.time.LocalDateTime
import java.time.ZoneOffset

/** The date and time as the device shows them. */
internal fun wallClock(): Event = Event.Clock(LocalDateTime.now().toEpochSecond(ZoneOffset.UTC))
