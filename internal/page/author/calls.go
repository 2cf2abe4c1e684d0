package author

import (
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/editor"
)

// Calls returns the functions through which the page works the desk. Each is for what its Screen shows.
func (d *Desk) Calls() bridge.Table {
	return bridge.Table{
		"author.write":  d.Write,
		"author.screen": d.screen,
		"author.step":   func(step string) { d.turn(func(p *editor.Place) { p.Step = step }) },

		"author.course":        course,
		"author.add":           d.add,
		"author.addFromCourse": d.addFromCourse,
		"author.choose":        d.choose,
		"author.turnTo":        d.turnTo,
		"author.duplicate":     d.duplicate,
		"author.delete":        d.delete,
		"author.move":          d.move,
		"author.setUnit":       d.setUnit,
		"author.moveUnit":      d.moveUnit,
		"author.removeUnit":    d.removeUnit,

		"author.addWorld":      d.addWorld,
		"author.chooseWorld":   d.chooseWorld,
		"author.removeWorld":   d.removeWorld,
		"author.dropGenerated": d.dropGenerated,
		"author.setPar":        d.setPar,
		"author.leaveAll":      d.leaveAll,

		"author.addRule":      d.addRule,
		"author.removeRule":   d.removeRule,
		"author.setNumber":    d.setNumber,
		"author.setSubject":   d.setSubject,
		"author.toggleFacing": d.toggleFacing,
		"author.toggleMark":   d.toggleMark,
		"author.markAll":      d.markAll,

		"author.title":      d.setTitle,
		"author.idea":       d.setIdea,
		"author.text":       d.setText,
		"author.embed":      d.embed,
		"author.hint":       d.setHint,
		"author.addHint":    d.addHint,
		"author.removeHint": d.removeHint,
		"author.preview":    d.preview,
		"author.spell":      d.spell,

		"author.chooseProgram":  d.chooseProgram,
		"author.chooseLanguage": d.chooseLanguage,
		"author.editProgram":    d.editProgram,
		"author.advice":         d.setAdvice,
		"author.addWrong":       d.addWrong,
		"author.removeProgram":  d.removeProgram,

		"author.toggle":   d.toggle,
		"author.setLimit": d.setLimit,

		"author.nextJob":       d.nextJob,
		"author.samples":       d.listSamples,
		"author.samplePicture": d.samplePicture,
	}
}
