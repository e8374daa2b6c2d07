//! Why a file was not read.

crate::text::messages! {
    not_read(name) = "“{name}” was not read.", "未能读取“{name}”。";
    not_text() =
        "It is not text, .xlsx, .docx or .zip. Save an .xls or a .doc in the newer format, and \
         unpack a .rar or a .7z first.",
        "它不是文本，也不是 .xlsx、.docx 或 .zip 文件。.xls 和 .doc 请另存为新格式，\
         .rar 和 .7z 请先解压。";
    damaged() = "It is damaged or incomplete.", "文件已损坏或不完整。";
    locked() =
        "It has a password, or an unusual compression. Unpack it first.",
        "文件设有密码，或压缩方式不常见，请先解压。";
    too_large(given, unpacked, files, depth) =
        "The limits are {given} MB in all, {unpacked} MB once unpacked, {files} files, and \
         archives {depth} deep.",
        "超出上限：文件总共 {given} MB，解压后 {unpacked} MB，{files} 个文件，嵌套 {depth} 层。";
}
