package app

import "example.com/kindling/internal/learn/runner"

// Jobs lets a test be the page's workers.
func (a *App) Jobs() *runner.Jobs { return &a.jobs }
