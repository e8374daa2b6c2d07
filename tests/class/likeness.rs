//! Programs that are the same apart from names and layout.

use glass_arcade::internals::classroom::likeness::alike;
use glass_arcade::internals::task::{Budget, finish};

const STARTER: &str = r#"#include <stdio.h>
void sort(int a[], int n) { BODY }
int main(void) {
    int a[100], n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    sort(a, n);
    for (int i = 0; i < n; i++) printf("%d ", a[i]);
    return 0;
}"#;
const BUBBLE: &str = "for (int i = 0; i < n; i++) for (int j = 0; j + 1 < n - i; j++)
    if (a[j] > a[j + 1]) { int t = a[j]; a[j] = a[j + 1]; a[j + 1] = t; }";
const DISGUISED: &str =
    "// 冒泡\r\nfor(int 趟=0;趟<n;趟++){\r\n\tfor(int k=0;k+1<n-趟;k++){ /* mine */
    if(a[k]>a[k+1]){int swap=a[k];a[k]=a[k+1];a[k+1]=swap;}}}";
const INSERTION: &str = "for (int i = 1; i < n; i++) { int t = a[i], j = i;
    while (j > 0 && a[j - 1] > t) { a[j] = a[j - 1]; j--; } a[j] = t; }";

fn groups(sources: &[String]) -> Vec<Vec<usize>> {
    let sources: Vec<&str> = sources.iter().map(String::as_str).collect();
    finish(alike(&sources, &with(""), &mut Budget::unlimited()))
}

fn with(body: &str) -> String {
    STARTER.replace("BODY", body)
}

#[test]
fn names_comments_braces_and_order_hide_nothing() {
    let main = &STARTER[STARTER.find("int main").unwrap()..];
    let moved = format!("void sort(int *, int);\n{main}\nvoid sort(int a[], int n) {{ {BUBBLE} }}");
    let sources = [
        with(BUBBLE),
        with(INSERTION),
        with(DISGUISED),
        moved.replace("sort", "order"),
        with(INSERTION),
    ];
    assert_eq!(groups(&sources), [vec![0, 2, 3], vec![1, 4]]);
}

#[test]
fn another_variable_or_operator_is_another_program() {
    let changed = [("a[j] > a", "a[j] < a"), ("int t = a[j]", "int t = a[i]"), ("", "")];
    assert!(groups(&changed.map(|(old, new)| with(&BUBBLE.replace(old, new)))).is_empty());
}

#[test]
fn the_starter_and_short_answers_are_never_alike() {
    let short = with("if (n > 1 && a[0] > a[1]) a[0] = a[1];");
    let touched = with("").replace("return 0", "return 1");
    for source in [with(""), short, touched, String::new(), "/* open".into()] {
        assert!(groups(&[source.clone(), source.clone()]).is_empty(), "{source}");
    }
}

#[test]
fn every_pair_in_a_class_of_600_is_found() {
    let sources: Vec<String> =
        (0..600).map(|at| with(&format!("{BUBBLE} n = {};", at / 2))).collect();
    let expected: Vec<Vec<usize>> = (0..300).map(|pair| vec![2 * pair, 2 * pair + 1]).collect();
    assert_eq!(groups(&sources), expected);
}
