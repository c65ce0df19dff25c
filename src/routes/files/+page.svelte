<script lang="ts">
  import FilesPage from '#lib/ui/files/FilesPage.svelte';
</script>

<FilesPage />
