package org.sumsahoy

import android.app.backup.BackupAgent
import android.app.backup.FullBackupDataOutput
import android.os.ParcelFileDescriptor
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.util.ReflectionHelpers
import org.sumsahoy.device.SystemBackup
import org.sumsahoy.rig.Handset
import org.sumsahoy.rig.openSettings
import org.sumsahoy.rig.scrollAndTap
import org.sumsahoy.rig.shows
import uniffi.ahoy_core.Effect
import java.io.File

private const val CHILD = "child-red-fox.json"
private const val FULL_BACKUP = "android.app.backup.FullBackup"

/** Android's own backup code reads the app's rules here. Only the writing of the archive is stood in for. */
@RunWith(RobolectricTestRunner::class)
@Config(shadows = [SystemBackupTest.Archive::class])
internal class SystemBackupTest {
    @get:Rule
    val handset: Handset = Handset()

    private val records = setOf(CHILD, "class-1.json", "deleted-1.json", "set-aside/class-2-1.json")

    @Test
    @Config(sdk = [36])
    fun theRecordsGoDirectlyToANewDeviceAndNothingGoesToTheCloud() {
        // Robolectric doesn't read this from the manifest.
        val info = handset.application.applicationInfo
        ReflectionHelpers.setField(info, "dataExtractionRulesRes", R.xml.data_extraction_rules)
        store(records + setOf("link.json", "replay.json", "lock", "../shared_prefs/web.xml"))
        assertEquals(records, copied(isDirect = true))
        assertEquals(emptySet<String>(), copied(isDirect = false))
    }

    @Test
    @Config(sdk = [36])
    fun theRulesForAndroid9To11DoTheSame() {
        // Without its own rules, a later Android reads those.
        ReflectionHelpers.setField(handset.application.applicationInfo, "dataExtractionRulesRes", 0)
        store(records + setOf("link.json", "replay.json", "lock", "../shared_prefs/web.xml"))
        assertEquals(records, copied(isDirect = false, flags = BackupAgent.FLAG_DEVICE_TO_DEVICE_TRANSFER))
        assertEquals(emptySet<String>(), copied(isDirect = false))
    }

    @Test
    @Config(sdk = [36])
    fun aLaterAndroidAsksNothing() = with(handset) {
        openSettingsWithAChild()
        assertFalse(shows("transfer-allow") || core.effects.any { it is Effect.AllowSystemBackup })
    }

    @Test
    @Config(sdk = [26])
    fun android8CopiesOnlyWhileAGrownUpAllowsIt() = with(handset) {
        openSettingsWithAChild()
        val except = core.effects.filterIsInstance<Effect.AllowSystemBackup>().single().except.map { "$it.json" }
        store(except)
        assertEquals(emptySet<String>(), copied())
        scrollAndTap("transfer-allow")
        assertEquals(setOf(CHILD), copied() intersect (except + CHILD).toSet())
        scrollAndTap("system-backup")
        assertEquals(emptySet<String>(), copied())
    }

    @Test
    fun whatAndroid8WasLetToCopyIsRestoredOnAnyAndroid() {
        val archive = handset.application.cacheDir.resolve("archive").apply { writeText("firstsecond") }
        val parts = mapOf(CHILD to "first", "set-aside/class-2-1.json" to "second")
        ParcelFileDescriptor.open(archive, ParcelFileDescriptor.MODE_READ_ONLY).use { pipe ->
            for ((name, text) in parts) {
                val file = handset.files.resolve(name)
                agent().onRestoreFile(pipe, text.length.toLong(), file, BackupAgent.TYPE_FILE, 0, 0)
                assertEquals(text, file.readText())
            }
        }
    }

    private fun openSettingsWithAChild() = with(handset) {
        File(System.getProperty("fixtures"), "v1/$CHILD").copyTo(files.resolve(CHILD))
        launchForTheFirstTime()
        openSettings()
    }

    private fun store(names: Iterable<String>) = names.map(handset.files::resolve).forEach { file ->
        file.parentFile?.mkdirs()
        file.writeText("{}")
    }

    private fun agent(): SystemBackup {
        // On a device these are one folder, and under Robolectric two.
        val apk = ReflectionHelpers.getField<Any>(handset.application.baseContext, "mPackageInfo")
        ReflectionHelpers.setField(apk, "mCredentialProtectedDataDirFile", handset.files.parentFile)
        // The rules are cached with the folders of the test that read them first.
        ReflectionHelpers.getStaticField<MutableMap<*, *>>(
            Class.forName(FULL_BACKUP),
            "kPackageBackupSchemeMap",
        ).clear()
        return Robolectric.setupBackupAgent(SystemBackup::class.java)
    }

    /** The files that a backup takes, by their paths in the data folder. */
    private fun copied(isDirect: Boolean? = null, flags: Int = 0): Set<String> {
        val agent = agent()
        val output = ReflectionHelpers.callConstructor(
            FullBackupDataOutput::class.java,
            ReflectionHelpers.ClassParameter.from(Long::class.java, Long.MAX_VALUE),
        )
        if (isDirect != null) {
            ReflectionHelpers.setField(agent, "mBackupDestination", if (isDirect) 1 else 0)
            ReflectionHelpers.setField(output, "mTransportFlags", flags)
        }
        Archive.paths.clear()
        agent.onFullBackup(output)
        val folder = handset.files.canonicalFile
        return Archive.paths.map(::File).filter(File::isFile).map { it.toRelativeString(folder) }.toSet()
    }

    @Implements(className = FULL_BACKUP, isInAndroidSdk = false)
    class Archive {
        companion object {
            val paths: MutableList<String> = mutableListOf()

            @JvmStatic
            @Implementation
            @Suppress("UNUSED_PARAMETER")
            fun backupToTar(
                packageName: String?,
                domain: String?,
                linkDomain: String?,
                root: String?,
                path: String,
                output: FullBackupDataOutput?,
            ): Int {
                paths += path
                return 0
            }
        }
    }
}
