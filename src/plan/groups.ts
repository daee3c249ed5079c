/** Numbers from zero up, merged into groups: a union-find structure that grows on demand. */
export class Groups {
  readonly #parents: number[] = [];

  /** The member that stands for the whole group. */
  find(member: number): number {
    const parents = this.#parents;
    while (parents.length <= member) parents.push(parents.length);
    let at = member;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]!]!;
    return at;
  }

  together(a: number, b: number): boolean {
    return this.find(a) === this.find(b);
  }

  join(a: number, b: number): void {
    const first = this.find(a);
    const second = this.find(b);
    this.#parents[Math.max(first, second)] = Math.min(first, second);
  }
}
