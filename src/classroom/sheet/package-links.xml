<Relationships xmlns="@package/2006/relationships">
<Relationship Id="rId1" Type="@officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/>
</Relationships>
