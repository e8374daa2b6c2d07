/** A stage's code, with the answer in place of the functions that have a TODO, which stand together. */
function withAnswer(code, answer) {
  const start = code.lastIndexOf("\n/*", code.indexOf("TODO")) + 1;
  const end = code.indexOf("\n}\n", code.lastIndexOf("TODO")) + 2;
  return code.slice(0, start) + answer + code.slice(end);
}

module.exports = { withAnswer };
