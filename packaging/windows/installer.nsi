; Installs for one user, so it needs no administrator. release/windows.py defines the capitals.
; Saved games are in $LOCALAPPDATA\caribbean-desk, which nothing here touches.

Target ${TARGET}
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh

!define TITLE "Caribbean Desk"
!define GAME "$INSTDIR\${TITLE}.exe"
!define CONSOLE "$INSTDIR\caribbean-desk.exe"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"
!define SCHEME_KEY "Software\Classes\caribbean-desk"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\caribbean-desk"

Name "${TITLE}"
OutFile "${INSTALLER}"
BrandingText "${TITLE} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French

LangString StillOpen ${LANG_ENGLISH} "${TITLE} is still open. Quit it, then try again."
LangString StillOpen ${LANG_FRENCH} "${TITLE} est encore ouvert. Quittez-le, puis réessayez."

VIProductVersion ${FOUR_NUMBERS}
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} installer"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}, MIT licence"

; A running program cannot be opened for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; By name, since the folder may be one that holds other things. An upgrade starts with this too,
; so that no library of the old version is left for the new one to load.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${GAME}"
    !insertmacro WaitUntilClosed "${CONSOLE}"
    ${If} ${FileExists} "$INSTDIR\_internal\caribbean_desk"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    Delete "${GAME}"
    Delete "${CONSOLE}"
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${GAME}"

    WriteRegStr HKCU "${SCHEME_KEY}" "" "URL:${TITLE}"
    WriteRegStr HKCU "${SCHEME_KEY}" "URL Protocol" ""
    WriteRegStr HKCU "${SCHEME_KEY}\DefaultIcon" "" '"${GAME}",0'
    WriteRegStr HKCU "${SCHEME_KEY}\shell\open\command" "" '"${GAME}" --invite "%1"'

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${SCHEME_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
