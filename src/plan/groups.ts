/** Numbers from zero up, merged into groups: a union-find structure that grows on demand. */
export class Groups {
  #parents = new Int32Array();

  /** Giving the number of members saves growing. */
  constructor(members = 0) {
    this.#grow(members);
  }

  /** The member that stands for the whole group. */
  find(member: number): number {
    if (member >= this.#parents.length) this.#grow(2 * member + 1);
    const parents = this.#parents;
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

  #grow(members: number): void {
    const parents = new Int32Array(members);
    parents.set(this.#parents);
    for (let member = this.#parents.length; member < members; member++) parents[member] = member;
    this.#parents = parents;
  }
}
