<script lang="ts" module>
  import type { MoveGrade } from '#lib/coach/judge.ts';

  /** Each grade has a shape of its own, in a box from -6 to 6. */
  export const GRADE_SHAPES: Record<MoveGrade, string> = {
    safe: 'm-6 0 2-2 2.5 2.5 5.5-5.5 2 2-7.5 7.5z',
    opening: 'm-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z',
    forced: 'm0-5a5 5 0 1 0 .01 0z',
    poorer: 'm0-6 6 6-6 6-6-6z',
    needless: 'm0-6 6 11h-12z',
    mistake: 'm-5-5h10v10h-10z',
    ungraded: 'm-4-1h8v2h-8z',
  };

  export const GRADE_COLOURS: Record<MoveGrade, string> = {
    safe: 'var(--good)',
    opening: 'var(--muted)',
    forced: 'var(--focus)',
    poorer: 'var(--muted)',
    needless: 'var(--accent)',
    mistake: 'var(--bad)',
    ungraded: 'var(--muted)',
  };
</script>

<script lang="ts">
  const { grade }: { grade: MoveGrade } = $props();
</script>

<svg viewBox="-7 -7 14 14" width="14" height="14" aria-hidden="true">
  <path d={GRADE_SHAPES[grade]} fill={GRADE_COLOURS[grade]} />
</svg>
