<script lang="ts">
  import { page } from '$app/state';
  import DeadEnd from '#lib/ui/shell/DeadEnd.svelte';
</script>

<DeadEnd cause={page.status === 404 ? 'missingPage' : 'brokenPage'} />
