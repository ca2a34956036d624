package org.sumsahoy

import android.content.ClipData
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.text.AnnotatedString
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.sumsahoy.rig.Handset
import org.sumsahoy.rig.centre
import org.sumsahoy.rig.drag
import org.sumsahoy.rig.label
import org.sumsahoy.rig.node
import org.sumsahoy.rig.nodes
import org.sumsahoy.rig.paste
import org.sumsahoy.rig.screenshot
import org.sumsahoy.rig.scrollTo
import org.sumsahoy.rig.semantics
import org.sumsahoy.rig.shows
import org.sumsahoy.rig.tap
import org.sumsahoy.rig.textIn
import org.sumsahoy.rig.type
import uniffi.ahoy_core.Effect
import uniffi.ahoy_core.Event
import uniffi.ahoy_core.Form
import uniffi.ahoy_core.FormColours
import uniffi.ahoy_core.Row
import uniffi.ahoy_core.TableLine

private val COLOURS = FormColours(0xfffff8e8u, 0xffffffffu, 0xff202040u, 0xff106080u, 0xffffd060u)
private val NAMES = Row.Lines("names", "Names", "")

/** Forms that change while they are shown, and the field for a list. */
@RunWith(RobolectricTestRunner::class)
internal class LiveFormTest {
    @get:Rule
    val handset: Handset = Handset()

    @Before
    fun launch() = handset.launch()

    @Test
    fun aPastedSpreadsheetArrivesWithItsColumnsAndLines() = with(handset) {
        val sheet = (1..32).joinToString("") { "$it\tMüller, Zoë\t3b\r\n" } + "\n"
        show(listOf(NAMES, Row.Button("check", "Check")))
        paste("names", ClipData.newHtmlText("cells", sheet, "<table><tr><td>1</td></tr></table>"))
        screenshot("phone/pasted")
        assertEquals(Event.Edit("names", sheet), core.events.last { it is Event.Edit })
        assertTrue("The list pushes the button away", shows("check"))
    }

    @Test
    fun typingKeepsItsTextCursorAndFocusWhileRowsComeAbove() = with(handset) {
        show(listOf(NAMES) + pupils(1..50))
        tap("names")
        insert("Ada\nBo")
        node("names").config[SemanticsActions.SetSelection].action!!(3, 3, true)
        show(pupils(0..0) + NAMES.copy(text = "Ada") + pupils(1..50, round = 2))
        assertTrue(node("names").config[SemanticsProperties.Focused])
        insert("m")
        assertEquals("Adam\nBo", textIn("names"))
    }

    @Test
    fun whatIsTypedOutlastsScrollingButNotItsField() = with(handset) {
        val rows = listOf(Row.Field("class", "Class", "3"), NAMES) + pupils(1..50)
        show(rows)
        type("class", "3b ")
        scrollTo("pupil/12")
        assertFalse(shows("class"))
        repeat(6) { drag(from = 400, to = 1200) }
        assertEquals("3b ", textIn("class"))
        show(rows.drop(1))
        show(rows)
        assertEquals("3", textIn("class"))
    }

    @Test
    fun theRowsInViewStayInPlaceWhileOthersComeAndGoAbove() = with(handset) {
        show(pupils(5..54))
        scrollTo("pupil/30")
        val before = places()
        for (rows in listOf(pupils(5..54, round = 2), pupils(1..54, round = 3), pupils(10..54, round = 4))) {
            show(rows)
            assertEquals(before, places())
        }
        assertEquals("Pirate 30 in round 4", node("pupil/30").label)
    }

    @Test
    fun aPressThatSpansANewFormCounts() = with(handset) {
        show(pupils(1..50))
        fingers.down(0, centre("pupil/2"))
        show(pupils(1..50, round = 2))
        fingers.up(0)
        assertEquals(listOf(Event.Activate("pupil/2")), core.events.filterIsInstance<Event.Activate>())
    }

    @Test
    fun aNewFirstRowIsSeenAndAnotherPageStartsAtItsTop() = with(handset) {
        show(pupils(2..50))
        show(pupils(1..50))
        val top = places()
        assertTrue("pupil/1" in top)
        scrollTo("pupil/20")
        show(pupils(1..50), title = "Results")
        assertEquals(top, places())
    }

    @Test
    fun aGridWithNoCellsIsShown() = with(handset) {
        show(listOf(Row.Grid("Nothing yet", 0u, emptyList())))
        assertTrue(semantics.any { it.label == "Nothing yet" })
    }

    @Test
    fun aTablesLineHasATickBoxAndAButton() = with(handset) {
        val line = TableLine("take/0", "Ada Penn", true, listOf("Ada", "Penn"), "A note", "correct/0", "Correct Ada")
        show(listOf(Row.TableHead(listOf("Given name", "Family name")), Row.TableLine(line)))
        screenshot("phone/table")
        for ((id, label) in listOf("take/0" to "Ada Penn", "correct/0" to "Correct Ada")) {
            assertEquals(label, node(id).label)
            tap(id)
            assertEquals(Event.Activate(id), core.events.last { it is Event.Activate })
        }
    }

    private fun pupils(numbers: IntRange, round: Int = 1): List<Row> = numbers.flatMap {
        listOf(Row.Button("pupil/$it", "Pirate $it in round $round"), Row.Paragraph("$round right"))
    }

    private fun show(rows: List<Row>, title: String = "Lesson") {
        val keys = rows.runningFold("") { above, row ->
            (row as? Row.Button)?.id ?: (row as? Row.Field)?.id ?: (row as? Row.Lines)?.id ?: "below $above"
        }
        handset.carryOut(Effect.ShowForm(Form(title, "Back", rows, keys.drop(1), COLOURS)))
    }

    private fun places(): Map<String, Float> = handset.nodes.mapValues { it.value.positionInWindow.y }

    private fun insert(text: String) {
        handset.node("names").config[SemanticsActions.InsertTextAtCursor].action!!(AnnotatedString(text))
        handset.settle()
    }
}
