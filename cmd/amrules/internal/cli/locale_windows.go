package cli

import "golang.org/x/sys/windows"

// systemLocale is the language of the user's desktop, since Windows sets no LANG.
func systemLocale() string {
	if languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME); err == nil && len(languages) > 0 {
		return languages[0]
	}
	return ""
}
