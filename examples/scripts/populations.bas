' Makes B2:AO31 of the first sheet a universe, runs the R-pentomino on the infinite plane, and lists its
' population every 100 generations from A34 down. Paste it into a module with Tools > Macros > Edit Macros.
Sub Main
    Dim sheet As Object, universe As Object, row As Integer
    sheet = ThisComponent.Sheets.getByIndex(0)
    universe = CreateUnoService("org.calclife.Universes").create(sheet.getCellRangeByName("B2:AO31"))
    PanelCell(sheet, "Life_Edges").String = "infinite"
    universe.loadPattern("R-pentomino")
    For row = 33 To 44
        universe.step(100)
        sheet.getCellByPosition(0, row).Value = PanelCell(sheet, "Life_Population").Value
    Next row
End Sub

Function PanelCell(sheet As Object, cellName As String) As Object
    PanelCell = sheet.NamedRanges.getByName(cellName).ReferredCells.getCellByPosition(0, 0)
End Function
