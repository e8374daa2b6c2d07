<Relationships xmlns="@package/2006/relationships">
<Relationship Id="rId1" Type="@officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/>
<Relationship Id="rId2" Type="@officeDocument/2006/relationships/styles" Target="styles.xml"/>
</Relationships>
