package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// officeEndings promise a format that no command writes. Their programs would refuse the file.
var officeEndings = []string{".xlsx", ".xls", ".ods", ".numbers", ".docx", ".pdf"}

// checkOutput refuses, before any work is done, a file to write that is a slip.
func checkOutput(cmd *cobra.Command, args []string) error {
	flag := cmd.Flag("output")
	if flag == nil {
		flag = cmd.Flag("gif")
	}
	if flag == nil || flag.Value.String() == "-" {
		return nil
	}
	output := flag.Value.String()
	if ending := strings.ToLower(filepath.Ext(output)); slices.Contains(officeEndings, ending) {
		return fmt.Errorf("cannot write %s: there is no %s format; a spreadsheet opens .csv, and a browser prints .html", output, ending)
	}
	// Only convert keeps all that it has read, and so may work in place.
	keepsAll := cmd.Name() == "convert" && !cmd.Flags().Changed("level")
	if !keepsAll && slices.ContainsFunc(args, func(arg string) bool { return namesFile(arg, output) }) {
		return fmt.Errorf("cannot write %s: it is also an input, and would be lost; choose another name", output)
	}
	return nil
}

// namesFile reports whether an argument, FILE or FILE#ID, leads to the file at path.
func namesFile(arg, path string) bool {
	input, err := os.Stat(arg)
	if at := strings.LastIndexByte(arg, '#'); err != nil && at >= 0 {
		input, err = os.Stat(arg[:at])
	}
	if err != nil || !input.Mode().IsRegular() {
		return false
	}
	file, err := os.Stat(path)
	return err == nil && os.SameFile(input, file)
}
